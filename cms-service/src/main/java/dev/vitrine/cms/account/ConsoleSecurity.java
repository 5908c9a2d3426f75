package dev.vitrine.cms.account;

import dev.vitrine.model.Refusal;
import dev.vitrine.model.Secret;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.header.writers.CrossOriginOpenerPolicyHeaderWriter.CrossOriginOpenerPolicy;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** The console takes a cookie and no token; the API a token and no cookie. What a caller may do is up to {@link Guard}. */
@Configuration(proxyBeanMethods = false)
class ConsoleSecurity {
    @Bean
    @Order(1)
    SecurityFilterChain consoleFiles(HttpSecurity http) {
        return stateless(http)
                .securityMatcher("/console/static/**", "/console/webjars/**")
                .csrf(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    @Order(2)
    SecurityFilterChain consoleScreens(
            HttpSecurity http,
            Sessions sessions,
            Secret secret,
            @Lazy @Qualifier("handlerExceptionResolver") HandlerExceptionResolver problems) {
        return stateless(http)
                .securityMatcher("/", "/console/**")
                .addFilterBefore(new SessionFilter(sessions, problems), CsrfFilter.class)
                .csrf(csrf -> csrf.csrfTokenRepository(new SessionCsrf(sessions, secret)))
                // The token is wrong when the sign-in has changed since the screen was opened. On a 401, scripts renew
                // both.
                .exceptionHandling(errors ->
                        errors.accessDeniedHandler((request, response, _) -> problems.resolveException(
                                request,
                                response,
                                null,
                                new Refusal(HttpStatus.UNAUTHORIZED, "The CSRF token is not this sign-in's."))))
                .headers(headers -> headers.frameOptions(frames -> frames.disable())
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN))
                        .crossOriginOpenerPolicy(opener -> opener.policy(CrossOriginOpenerPolicy.SAME_ORIGIN)))
                .build();
    }

    private static HttpSecurity stateless(HttpSecurity http) {
        return http.logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .securityContext(
                        context -> context.securityContextRepository(new RequestAttributeSecurityContextRepository()));
    }
}
