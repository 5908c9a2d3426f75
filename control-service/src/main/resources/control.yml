spring:
  application.name: control
  config.import:
    - classpath:vitrine/web.yml
    - classpath:vitrine/backoffice.yml
server.port: 8082
---
# A document of its own, to win over the imports. An SRE must hear soon that SQL hangs.
spring.datasource.hikari.data-source-properties.socketTimeout: 5000
