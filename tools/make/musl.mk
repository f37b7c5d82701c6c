# The static server of the image. musl has iconv's converters built in, and static glibc has none.

.PHONY: static-server lint-musl musl-objects test-musl

MUSL_WRAPPERS := $(wildcard deploy/image/musl/*.c)
MUSL_LINK = -static $(foreach name,malloc calloc realloc free memcpy strlen,-Wl,--wrap=$(name)) \
    $(BUILD)/musl-wrappers.o

# Where deploy/image/build-libraries.sh put libmicrohttpd and cJSON.
MUSL_PREFIX ?= /usr/local

# Without -flto, since the linker wraps only the calls that cross from one object to another.
$(BUILD)/musl-wrappers.o: $(MUSL_WRAPPERS)
	@mkdir -p $(@D)
	musl-gcc $(LANGUAGE) $(WARNINGS) -O2 -r -nostdlib -o $@ $^

static-server: $(BUILD)/musl-wrappers.o
	@rm -f $(BUILD)/static/cardrules
	@+$(SUBMAKE) $(BUILD)/static/cardrules BUILD=$(BUILD)/static CC='musl-gcc -I$(MUSL_PREFIX)/include' \
	    LDFLAGS='$(MUSL_LINK) -L$(MUSL_PREFIX)/lib -s -Wl,--gc-sections'

# Debian has no musl build of the two libraries, so nothing is linked. Their headers are copied
# because /usr/include would bring glibc's with them.
lint-musl: ## Compile every source of the server against musl, with warnings as errors
	@tools/scripts/packages.sh install build musl
	@mkdir -p $(BUILD)/musl/include
	@cp -pr /usr/include/microhttpd.h /usr/include/cjson $(BUILD)/musl/include
	@+$(SUBMAKE) musl-objects BUILD=$(BUILD)/musl WERROR=1 CFLAGS=-O1 \
	    CC='musl-gcc -isystem $(BUILD)/musl/include'

musl-objects: $(call objects,src/server/cli/main.c) $(SERVER_OBJECTS) $(CORE_OBJECTS)

test-musl: ## Test the static server's wrappers around musl's malloc, memcpy and strlen
	@tools/scripts/packages.sh install musl
	@+$(SUBMAKE) $(BUILD)/musl-wrappers.o WERROR=1
	musl-gcc $(LANGUAGE) $(WARNINGS) -Werror -fno-builtin -o $(BUILD)/musl-tests tests/image/wrappers.c $(MUSL_LINK)
	$(BUILD)/musl-tests
