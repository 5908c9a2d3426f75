spring:
  application.name: render
  config.import: classpath:vitrine/web.yml, classpath:vitrine/store.yml
server.port: 8085
