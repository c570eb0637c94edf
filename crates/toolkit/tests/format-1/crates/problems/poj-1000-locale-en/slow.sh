#!/bin/sh
awk '{ print ($1 + $2) / 2 }'
