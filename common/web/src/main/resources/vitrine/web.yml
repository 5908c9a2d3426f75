server:
  address: 127.0.0.1
  # Room for a page's URL, escaped, in a query.
  max-http-request-header-size: 32KB
  # As people type a pattern: ?url=/item/{product}.html
  tomcat.relaxed-query-chars: ["{", "}"]
spring:
  main.banner-mode: "off"
  threads.virtual.enabled: true
  lifecycle.timeout-per-shutdown-phase: 5s
  # In the single jar, every service would serve the console's WebJars.
  web.resources.add-mappings: false
  mvc.servlet.load-on-startup: 1
management:
  endpoint.health.probes.enabled: true
  # A service stays in rotation while something behind it is down: that is when it is needed most.
  health.defaults.enabled: false
