.PHONY: format lint lint-format lint-tidy lint-scripts lint-docs
.PHONY: lint-layers lint-includes lint-cycles lint-core test-layers

C_FILES := $(sort $(shell find include src tests bench tools/train deploy -name '*.[ch]' 2>/dev/null))
SHELL_FILES := $(wildcard .ci/* tools/scripts/*.sh deploy/*/*.sh tests/*/*.sh)

format: ## Format the C files in place
	clang-format -i $(C_FILES)

lint: ## Install what is missing, and run the format check, the linters and the type checkers
	@tools/scripts/packages.sh install build test lint
	@+$(SUBMAKE) --keep-going lint-format lint-scripts lint-docs lint-web lint-openapi lint-layers lint-tidy

lint-format:
	@clang-format --dry-run -Werror $(C_FILES)

lint-scripts: $(NODE_MODULES)
	shellcheck -x $(SHELL_FILES)
	$(NODE_BIN)/eslint --config tools/eslint.config.js .

lint-docs: ## Check that the links, anchors and source paths in the Markdown files exist
	@tools/scripts/packages.sh install node
	node --test --test-reporter=spec tests/docs/*.test.js

# A build of its own, without -flto, so that each object lists every symbol that it needs.
lint-layers: ## Check compiler warnings, includes, call cycles, and what the core links with
	@+$(SUBMAKE) --keep-going all trainers test-layers lint-includes lint-cycles lint-core \
	    BUILD=$(BUILD)/lint CFLAGS=-O2 WERROR=1

test-layers:
	@CC='$(CC)' tests/layers/run.sh

lint-includes:
	@tools/scripts/check-layers.sh includes $(shell find include -type f) $(filter src/%,$(C_FILES))

lint-cycles: $(call objects,src/server/cli/main.c) $(SERVER_OBJECTS) $(CORE_OBJECTS)
	@tools/scripts/check-layers.sh cycles $^

lint-core: $(CORE_OBJECTS)
	@tools/scripts/check-layers.sh core $^

# `make tidy/FILE.c` checks one file.
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY_TARGETS)

lint-tidy: $(TIDY_TARGETS)

$(TIDY_TARGETS): tidy/%: %
	@tools/scripts/tidy.sh $< $(LANGUAGE) -Itests
