# How the Dou Dizhu bot's weights are made.

.PHONY: train adopt-weights trainer

TRAIN_GAMES ?= 16000000
TRAIN_SEED ?= 1
TRAIN_CFLAGS ?= -O2 -flto=auto -march=native -ffast-math $(if $(filter x86_64,$(shell uname -m)),-mprefer-vector-width=512)
TRAINED_WEIGHTS := $(BUILD)/train/weights.bin

train: ## Train Dou Dizhu weights by self-play, in TRAIN_GAMES games, into build/train/weights.bin
	@scripts/packages.sh install build
	@+$(SUBMAKE) trainer BUILD=$(BUILD)/train CFLAGS='$(TRAIN_CFLAGS)'
	$(BUILD)/train/trainer $(TRAIN_GAMES) $(TRAIN_SEED) $(TRAINED_WEIGHTS)
	@echo "Wrote $(TRAINED_WEIGHTS). The bot keeps its own until you run 'make adopt-weights'."

adopt-weights: ## Replace the bot's weights in src/ by those that `make train` wrote
	@[ -f $(TRAINED_WEIGHTS) ] || { echo "There is no $(TRAINED_WEIGHTS); run 'make train' first." >&2; exit 1; }
	cp $(TRAINED_WEIGHTS) $(WEIGHTS)

trainer: $(BUILD)/trainer

# Without the weights, so that it still builds when their layout has changed.
$(BUILD)/trainer: $(call objects,$(filter-out %/weights.c,$(call sources,train src/bots/doudizhu src/rules)))
	@echo "LINK $@"
	@$(LINK) -o $@ $^ -lm
