# How the Dou Dizhu bot's weights are made.

.PHONY: train trainer

TRAIN_GAMES ?= 16000000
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
