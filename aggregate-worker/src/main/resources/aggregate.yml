spring:
  application.name: aggregate
  config.import: classpath:vitrine/web.yml, classpath:vitrine/store.yml, classpath:vitrine/lanes.yml
server.port: 8084
