FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp
WORKDIR /opt/haluan
RUN npm init --yes && npm install --ignore-scripts /tmp/haluan-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/haluan /opt/haluan
RUN mkdir /data /backups && chown node /data /backups
ENV PATH=/opt/haluan/node_modules/.bin:$PATH HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/backups
USER node
VOLUME /data /backups
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/ready').then(({ ok }) => process.exit(+!ok))"]
ENTRYPOINT ["haluan"]
CMD ["serve"]
