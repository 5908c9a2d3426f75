package dev.vitrine.render;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.vitrine.model.page.Asset;
import dev.vitrine.render.asset.Assets;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopServer;
import dev.vitrine.render.page.Pages;
import dev.vitrine.render.page.Visitor;
import dev.vitrine.render.read.Copies;
import dev.vitrine.render.read.Reading;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.springframework.stereotype.Component;

/** Sends each request to what answers it. */
@Component
final class Storefront implements ShopServer.Shop {
    private final Copies copies;
    private final Pages pages;
    private final Assets assets;

    Storefront(Copies copies, Pages pages, Assets assets) {
        this.copies = copies;
        this.pages = pages;
        this.assets = assets;
    }

    @Override
    public CompletableFuture<Reply> answer(Request request, Executor loop) {
        var visitor = new Visitor(request);
        Reading reading = copies.reading(loop, visitor::name);
        if (!request.path().startsWith("/_/")) return pages.answer(request, visitor, reading);
        if (Asset.hashIn(request.path()) instanceof String hash) return assets.answer(hash, request, reading);
        return completedFuture(ErrorPages.NOT_FOUND);
    }
}
