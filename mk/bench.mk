.PHONY: bench bench-programs

bench: $(NODE_MODULES) ## Measure speed and memory; PARTS picks some
	@scripts/packages.sh install build solver load dealer
	@+$(SUBMAKE) all bench-programs
	CARDRULES_PROGRAM=$(BUILD)/cardrules node bench/run.js $(PARTS)

bench-programs: $(BUILD)/floor $(BUILD)/direct_dds $(BUILD)/match $(BUILD)/simulate $(BUILD)/bridge_play

$(BUILD)/floor: $(call objects,bench/floor.c)
	$(LINK) -o $@ $^ -lmicrohttpd

$(BUILD)/direct_dds: $(call objects,bench/direct_dds.c)
	$(LINK) -o $@ $^ -ldds

$(BUILD)/match $(BUILD)/simulate: $(BUILD)/%: $(BUILD)/obj/bench/%.o $(CORE_OBJECTS)
	$(LINK) -o $@ $^ -lcjson -lm

$(BUILD)/bridge_play: $(call objects,bench/bridge_play.c) $(SERVER_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(SERVER_LIBS) -lm
