FROM debian:bookworm-slim AS build
RUN sed -i 's/^Types: deb$/Types: deb deb-src/' /etc/apt/sources.list.d/debian.sources \
 && apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev musl-tools make dpkg-dev

# The server links with musl, for which Debian has neither libmicrohttpd nor cJSON.
# Debian's sources carry security fixes that the upstream releases of the same numbers lack.
WORKDIR /libraries
COPY deploy/image/build-libraries.sh .
RUN ./build-libraries.sh

WORKDIR /cardrules
COPY . .
RUN make -j"$(nproc)" static-server && deploy/image/assemble.sh /server

FROM scratch AS slim
COPY --from=build /server /
ENV CARDRULES_HOST=0.0.0.0
EXPOSE 8080
USER 65532:65532
HEALTHCHECK --interval=10s --timeout=5s --start-period=2s CMD ["/usr/bin/cardrules", "--healthcheck"]
ENTRYPOINT ["/usr/bin/cardrules"]
