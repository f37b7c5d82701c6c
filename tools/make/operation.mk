# The service as it is deployed.

.PHONY: test-operation test-install test-debian test-images

test-operation: all ## Test it behind nginx, as PID 1, and under promtool
	@tools/scripts/packages.sh install node load metrics
	CARDRULES_PROGRAM=$(BUILD)/cardrules node --test --test-concurrency=1 --test-reporter=spec \
	    tests/operation/*.test.js

test-install: dist ## From the tarball: install, call the installed copy, uninstall, and train
	@tools/scripts/packages.sh install build test
	+tests/install/run.sh $(BUILD)/cardrules-$(VERSION).tar.gz

DEBIAN ?= trixie

test-debian: dist ## As root, try `make run` and `make test` in a bare Debian; DEBIAN names its release
	@tools/scripts/packages.sh install test debootstrap
	tests/install/debian.sh $(DEBIAN) $(BUILD)/cardrules-$(VERSION).tar.gz

test-images: ## Build the image, and call it; CHECK is a command to run on its URL
	tests/image/run.sh $(CHECK)
