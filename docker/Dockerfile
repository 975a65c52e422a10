# From the repository's root: docker build -f docker/Dockerfile -t warhost .

FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre-noble
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner=65534 --group=65534 /data
COPY --from=build /src/server/target/warhost.jar /opt/warhost/warhost.jar
COPY jvm.options /opt/warhost/jvm.options
COPY --chmod=755 docker/warhost /usr/local/bin/warhost

# This is `nobody`, as in the Prometheus image, which can therefore read the generated key.
USER 65534:65534
WORKDIR /data
VOLUME /data
ENV WARHOST_HOST=0.0.0.0 WARHOST_PORT=8080 WARHOST_DATA=/data
EXPOSE 8080

HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:$WARHOST_PORT/readyz"

ENTRYPOINT ["warhost"]
CMD ["serve"]
