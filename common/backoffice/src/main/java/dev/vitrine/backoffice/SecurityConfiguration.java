package dev.vitrine.backoffice;

import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import dev.vitrine.model.Refusal;
import jakarta.servlet.DispatcherType;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Everything needs a token, except health, and the internal calls, which have a guard of their own. */
@Configuration(proxyBeanMethods = false)
@Import({Audit.class, Guard.class, Delegations.class})
class SecurityConfiguration {
    private final HandlerExceptionResolver problems;

    SecurityConfiguration(@Lazy @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        this.problems = problems;
    }

    /** As a bean, it also keeps Spring Boot from making a user of its own. */
    @Bean
    AuthenticationManager bearers(Tokens tokens, Delegations delegations) {
        return claim -> {
            String token = String.valueOf(claim.getCredentials());
            if (delegations.caller(token) instanceof Caller person) return person.authentication();
            if (tokens.caller(token) instanceof Caller holder) return holder.authentication();
            throw new BadCredentialsException("This token is not known.");
        };
    }

    @Bean
    SecurityFilterChain tokensOnly(HttpSecurity http, AuthenticationManager bearers) {
        RequestMatcher exempt = new OrRequestMatcher(pathPattern("/actuator/health/**"), pathPattern("/internal/**"));
        AuthenticationEntryPoint unauthorised = (request, response, cause) -> {
            String message = cause instanceof BadCredentialsException
                    ? String.valueOf(cause.getMessage())
                    : "Send a token, as in `Authorization: Bearer TOKEN`.";
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            problems.resolveException(request, response, null, new Refusal(HttpStatus.UNAUTHORIZED, message));
        };
        // No cookie opens anything here, so there is no request to forge.
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(unauthorised))
                .addFilterBefore(
                        new BearerFilter(bearers, exempt, unauthorised, problems), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(exempt)
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .build();
    }

    /**
     * An id in a path is any text, escaped. That is safe because the guards and the handlers both split a path before
     * they decode it. A bare semicolon stays refused: it would cut an id short without a word.
     */
    @Bean
    HttpFirewall firewall() {
        var firewall = new StrictHttpFirewall();
        firewall.setAllowUrlEncodedSlash(true);
        firewall.setAllowUrlEncodedDoubleSlash(true);
        firewall.setAllowUrlEncodedPercent(true);
        firewall.setAllowBackSlash(true);
        firewall.setAllowSemicolon(true);
        firewall.getEncodedUrlBlocklist().add(";");
        return firewall;
    }

    @Bean
    static TomcatConnectorCustomizer escapedSlashesAreData() {
        return connector -> {
            connector.setEncodedSolidusHandling("passthrough");
            connector.setEncodedReverseSolidusHandling("passthrough");
        };
    }

    @Bean
    RequestRejectedHandler rejected() {
        return (request, response, cause) -> problems.resolveException(
                request, response, null, new Refusal(HttpStatus.BAD_REQUEST, String.valueOf(cause.getMessage())));
    }
}
