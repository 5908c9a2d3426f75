package dev.vitrine.cms.console;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import org.springframework.web.util.WebUtils;

/** The language that the person chose in this browser, or else the browser's own. The API speaks English. */
@Component("localeResolver")
final class Languages extends AcceptHeaderLocaleResolver {
    private static final String COOKIE = "vitrine_language";

    Languages() {
        setSupportedLocales(List.of(Locale.ENGLISH, Locale.CHINESE));
        setDefaultLocale(Locale.ENGLISH);
    }

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        if (!request.getRequestURI().startsWith("/console")) return Locale.ENGLISH;
        String language = WebUtils.getCookie(request, COOKIE) instanceof Cookie chosen
                ? chosen.getValue()
                : super.resolveLocale(request).getLanguage();
        return language.equals("zh") ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
    }

    void choose(HttpServletResponse response, String language) {
        var cookie = ResponseCookie.from(COOKIE, language.equals("zh") ? "zh" : "en")
                .path("/console")
                .maxAge(Duration.ofDays(400))
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}
