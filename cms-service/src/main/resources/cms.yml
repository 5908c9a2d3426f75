spring:
  application.name: cms
  config.import:
    - classpath:vitrine/web.yml
    - classpath:vitrine/backoffice.yml
    - classpath:vitrine/store.yml
    - classpath:vitrine/lanes.yml
server.port: 8081
