spring.data.redis:
  timeout: 3s
  repositories.enabled: false
# Lettuce would log each of its four reconnects a second. Those who use the store report an outage once.
logging.level.io.lettuce.core.protocol: error
