<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- stdout is kept for what a command reports. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level [%thread] %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>

  <!-- Below this level, Netty can log what a client sent, and with it a ticket. -->
  <logger name="io.netty" level="WARN"/>

  <logger name="org.apache.pekko" level="WARN"/>
  <!-- A port that is taken gets a message from the server, and needs no stack trace. -->
  <logger name="org.apache.pekko.io.TcpListener" level="OFF"/>
  <logger name="org.flywaydb" level="WARN"/>
  <logger name="com.zaxxer.hikari" level="ERROR"/>

  <logger name="warhost.commands" level="${warhost.commands:-INFO}"/>

  <root level="INFO">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
