include ../../../Makefile
