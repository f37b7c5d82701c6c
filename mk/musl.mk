.PHONY: lint-musl musl-objects

# Debian has no musl build of the two libraries, so nothing is linked. Their headers are copied
# because /usr/include would bring glibc's with them.
lint-musl: ## Compile every source of the server against musl, with warnings as errors
	@scripts/packages.sh install build musl
	@mkdir -p $(BUILD)/musl/include
	@cp -pr /usr/include/microhttpd.h /usr/include/cjson $(BUILD)/musl/include
	@+$(SUBMAKE) musl-objects BUILD=$(BUILD)/musl WERROR=1 CFLAGS=-O1 \
	    CC='musl-gcc -isystem $(BUILD)/musl/include'

musl-objects: $(call objects,src/cli/main.c) $(SERVER_OBJECTS) $(CORE_OBJECTS)
