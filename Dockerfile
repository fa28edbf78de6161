# The image holds the daemon and the shared libraries that it loads, iconv's UTF-16 among them, and
# nothing else. Arguments such as `check 'hanoi?n=3'` run a command in place of the daemon.

ARG BASE=debian:bookworm-slim
FROM $BASE AS build
WORKDIR /source

# The packages come before the sources, so that their layer outlives a change to the code.
COPY Makefile ./
COPY .make .make
RUN apt-get update && apt-get install -y --no-install-recommends make \
    && mkdir solver server && make setup

COPY . .
RUN make -j"$(nproc)" CFLAGS=-O2 LDFLAGS=-s \
    && install -D build/puzzled /image/puzzled \
    && ldd build/puzzled | grep -o '/[^ ]*' | xargs cp --parents --dereference -t /image \
    && find /usr/lib -name UTF-16.so -o -name gconv-modules | xargs cp --parents -t /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV PUZZLED_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/puzzled", "--health"]
ENTRYPOINT ["/puzzled"]
