spring:
  application.name: cms
  config.import:
    - classpath:vitrine/web.yml
    - classpath:vitrine/backoffice.yml
    - classpath:vitrine/store.yml
    - classpath:vitrine/lanes.yml
server.port: 8081
logging.level.com.github.kagkarlsson:
  scheduler: warn
  # While SQL is down it would write a stack trace for every poll. The outbox reports that outage.
  scheduler.RunUntilShutdown: "off"
