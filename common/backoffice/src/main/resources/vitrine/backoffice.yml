spring:
  datasource.hikari:
    transaction-isolation: TRANSACTION_READ_COMMITTED
    connection-timeout: 2000
    validation-timeout: 500
    # Connector/J would wait for ever. H2 ignores these.
    data-source-properties:
      connectTimeout: 2000
      socketTimeout: 30000
  # It would read the whole of a body that curl has labelled as a form.
  mvc.formcontent.filter.enabled: false
mybatis.configuration:
  map-underscore-to-camel-case: true
  arg-name-based-constructor-auto-mapping: true
  # Or a query repeated in a transaction would not see what was committed while it waited for a lock.
  local-cache-scope: statement
  jdbc-type-for-null: "NULL"
springdoc:
  api-docs.path: /api/openapi
  paths-to-match: /api/**
  default-produces-media-type: application/json
logging.level:
  org.flywaydb: warn
  org.springdoc: error
  com.zaxxer.hikari: error
# Many clients read no answer until they have sent everything. So much of a refused body is discarded to let them.
server.tomcat.max-swallow-size: 32MB
