# Our double-dummy solver against libdds, which only this check and the benchmarks need.

.PHONY: test-solver

SOLVER_DEALS ?= 2000
LIBDDS_ANSWERS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/cardrules/libdds

test-solver: ## Compare the bridge solver with libdds on SOLVER_DEALS deals; the first run is slow
	@tools/scripts/packages.sh install build solver
	@+$(SUBMAKE) $(BUILD)/compare-solvers
	@mkdir -p '$(LIBDDS_ANSWERS)'
	$(BUILD)/compare-solvers $(SOLVER_DEALS) '$(LIBDDS_ANSWERS)'

$(BUILD)/compare-solvers: $(call objects,src/formats/deal.c \
    $(call sources,tests/reference src/solvers/bridge src/rules src/base))
	@echo "LINK $@"
	@$(LINK) -o $@ $^ -ldds -lm
