#!/bin/sh
# Builds static libmicrohttpd, without TLS, and cJSON for musl, from Debian's sources, into /usr/local.
set -eu

flags='-O2 -fstack-protector-strong -ffunction-sections -fdata-sections'
apt-get source libmicrohttpd cjson

(
    cd libmicrohttpd-*/
    # Debian's patches make generated files look stale, and autotools is not installed.
    find . -exec touch -r configure {} +
    ./configure --quiet CC=musl-gcc CFLAGS="$flags" --disable-shared --disable-https \
        --disable-doc --disable-examples --disable-curl --disable-bauth --disable-dauth \
        --disable-postprocessor --disable-httpupgrade
    make -s -j"$(nproc)" install
)

cd cjson-*/
# The parser compares each value with "null", "false" and "true"; inlined, that needs no calls.
# shellcheck disable=SC2086 # several flags
musl-gcc $flags -flto --param builtin-string-cmp-inline-length=5 -c cJSON.c
gcc-ar rcs /usr/local/lib/libcjson.a cJSON.o
install -D -m 644 cJSON.h /usr/local/include/cjson/cJSON.h
