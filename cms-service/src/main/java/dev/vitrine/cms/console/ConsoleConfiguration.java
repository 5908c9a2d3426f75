package dev.vitrine.cms.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.View;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.spring6.view.ThymeleafViewResolver;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/**
 * Thymeleaf and the static files are set up here and not by Spring Boot, and lie outside its usual folders, so that the
 * services that share a class path with the CMS gain neither.
 */
@Configuration(proxyBeanMethods = false)
class ConsoleConfiguration implements WebMvcConfigurer {
    private final Map<Resource, String> etags = new ConcurrentHashMap<>();
    private final Policy policy;

    ConsoleConfiguration(Policy policy) {
        this.policy = policy;
    }

    @Bean
    SpringTemplateEngine screenEngine() {
        var files = new ClassLoaderTemplateResolver();
        files.setPrefix("console/templates/");
        files.setSuffix(".html");
        files.setCharacterEncoding(UTF_8.name());
        var engine = new SpringTemplateEngine();
        engine.setTemplateResolver(files);
        return engine;
    }

    @Bean
    ThymeleafViewResolver viewResolver(SpringTemplateEngine engine, Shell shell) {
        var views = new ThymeleafViewResolver() {
            @Override
            protected @Nullable View createView(String name, Locale locale) throws Exception {
                if (!name.startsWith(REDIRECT_URL_PREFIX)) return super.createView(name, locale);
                return new Redirect(name.substring(REDIRECT_URL_PREFIX.length()));
            }
        };
        views.setTemplateEngine(engine);
        views.setCharacterEncoding(UTF_8.name());
        views.setContentType("text/html;charset=UTF-8");
        views.setProducePartialOutputWhileProcessing(false);
        views.addStaticVariable("console", shell);
        views.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return views;
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        Map.of(
                        "/console/static/**",
                        "classpath:/console/static/",
                        "/console/webjars/**",
                        "classpath:/META-INF/resources/webjars/")
                .forEach((path, folder) -> registry.addResourceHandler(path)
                        .addResourceLocations(folder)
                        .setCacheControl(CacheControl.noCache())
                        .setUseLastModified(false)
                        .setEtagGenerator(file -> etags.computeIfAbsent(file, ConsoleConfiguration::digest))
                        .resourceChain(false));
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new HandlerInterceptor() {
                    @Override
                    public void postHandle(
                            HttpServletRequest request,
                            HttpServletResponse response,
                            Object handler,
                            @Nullable ModelAndView view) {
                        if (view != null) policy.applyToScreen(request, response);
                    }
                })
                .addPathPatterns("/console/**");
    }

    private static String digest(Resource file) {
        try {
            return DigestUtils.md5DigestAsHex(file.getContentAsByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A script would follow a redirect unseen, so it is told where the window should go. The place is used as it is. */
    private record Redirect(String place) implements View {
        @Override
        public void render(@Nullable Map<String, ?> model, HttpServletRequest request, HttpServletResponse response) {
            boolean scripted = Requests.isScripted(request);
            response.setStatus((scripted ? HttpStatus.NO_CONTENT : HttpStatus.SEE_OTHER).value());
            response.setHeader(scripted ? "HX-Redirect" : "Location", place);
        }
    }
}
