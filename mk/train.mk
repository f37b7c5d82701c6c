# The Dou Dizhu bot's weights: how they are made, and how they get into the program.

.PHONY: train trainer

WEIGHTS := src/bots/doudizhu/weights.bin
TRAIN_GAMES ?= 1500000
TRAIN_SEED ?= 1
TRAIN_CFLAGS ?= -O2 -flto=auto -march=native -ffast-math $(if $(filter x86_64,$(shell uname -m)),-mprefer-vector-width=512)

train: ## Remake the Dou Dizhu bot's weights by self-play, in TRAIN_GAMES games
	@scripts/packages.sh install build
	@+$(SUBMAKE) trainer BUILD=$(BUILD)/train CFLAGS='$(TRAIN_CFLAGS)'
	$(BUILD)/train/trainer $(TRAIN_GAMES) $(TRAIN_SEED) $(BUILD)/train/weights.bin
	cp $(BUILD)/train/weights.bin $(WEIGHTS)

trainer: $(BUILD)/trainer

# Without the weights, so that it still builds when their layout has changed.
$(BUILD)/trainer: $(call objects,$(filter-out %/weights.c,$(call sources,train src/bots/doudizhu src/rules)))
	@echo "LINK $@"
	@$(LINK) -o $@ $^ -lm

$(BUILD)/doudizhu-weights.inc: $(WEIGHTS)
	@mkdir -p $(@D)
	@{ echo "#define WEIGHTS_SIZE $$(wc -c <$<)"; od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; } >$@

WEIGHTS_USERS := $(BUILD)/obj/src/bots/doudizhu/weights.o $(BUILD)/tidy/src/bots/doudizhu/weights.passed
$(WEIGHTS_USERS): $(BUILD)/doudizhu-weights.inc
$(WEIGHTS_USERS): LANGUAGE += -I$(BUILD)
