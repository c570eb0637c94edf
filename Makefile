# Each command is a script of the same name. `make help` lists them.
# A problem's own Makefile includes this one, so they work in its folder too.
COMMANDS := help new import listen list judge watch run add accept stress template bundle copy \
	snippet export test lint bench
VARIABLES := P CASE CASES CHECKER JUDGE PROOF_RUSTC F PORT S T SEED SIZE ROUNDS B
SCRIPTS := $(dir $(lastword $(MAKEFILE_LIST)))scripts

# A value reaches its script as it was typed: neither make nor a shell expands it.
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES)
MAKEOVERRIDES :=
MAKEFLAGS += --no-print-directory

.PHONY: $(COMMANDS)
.NOTPARALLEL:
$(COMMANDS):
	@exec bash $(SCRIPTS)/$@.sh
