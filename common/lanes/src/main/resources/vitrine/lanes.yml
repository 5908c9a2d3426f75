spring.kafka:
  admin:
    auto-create: false
    operation-timeout: 5s
    close-timeout: 1s
  producer:
    acks: all
    value-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
    buffer-memory: 8MB
    properties:
      linger.ms: 1
      max.block.ms: 3000
      # Order and repeats do not matter here. With it, a first batch that a new topic refuses is stuck until it expires.
      enable.idempotence: false
      request.timeout.ms: 5000
      delivery.timeout.ms: 10000
  consumer:
    auto-offset-reset: earliest
    enable-auto-commit: false
    value-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
    max-poll-records: 500
    heartbeat-interval: 1s
    properties:
      # How long a killed worker keeps its partitions.
      session.timeout.ms: 10000
      allow.auto.create.topics: false
logging.level:
  org.apache.kafka: error
  org.springframework.kafka: warn
  # Those who send report a failure once, not once a message.
  org.springframework.kafka.support.LoggingProducerListener: "off"
