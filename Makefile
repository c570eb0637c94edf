# Each command is a script of the same name. `make help` lists them.
# A problem's own Makefile includes this one, so they work in its folder too.
COMMANDS := help prepare new import listen list judge watch run add accept set stress score template \
	bundle copy submit archive snippet export verify test lint bench
VARIABLES := P CASE CASES CHECKER JUDGE PROOF_RUSTC F PORT S T SEED SIZE ROUNDS B \
	DEBUG FORCE N COMPARE TOLERANCE TIME MEMORY OBJECTIVE INTERACTIVE
SCRIPTS := $(dir $(lastword $(MAKEFILE_LIST)))scripts

# The scripts must tell what was typed from what is in the environment.
export FRONTIER_VARIABLES := $(VARIABLES)
export FRONTIER_TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))

# A value reaches its script as it was typed: neither make nor a shell expands it.
$(foreach name,$(VARIABLES),$(eval override $(name) := $$(value $(name))))
export $(VARIABLES)
MAKEOVERRIDES :=
MAKEFLAGS += --no-print-directory

.PHONY: $(COMMANDS)
.NOTPARALLEL:
$(COMMANDS):
	@exec bash $(SCRIPTS)/$@.sh
