FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build \
  && npx pnpm --filter @jazb/server pack --out /tmp/server.tgz \
  && npm install --prefix /app --omit=dev /tmp/server.tgz

FROM node:24-slim
COPY --from=build /app/node_modules /app/node_modules
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["jazb"]
CMD ["serve"]
