package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.Meaning.ID;
import static dev.vitrine.cms.files.Meaning.PARENT;
import static dev.vitrine.cms.files.Meaning.PRICE;
import static dev.vitrine.cms.files.Meaning.TYPE;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Guesses a mapping from a header's names. It never suggests a cost or a supplier. */
final class Suggestions {
    private static final Pattern PRICE_IN = Pattern.compile("(?:variant)?price([a-z]{3})");

    static final ColumnNames NAMES = new ColumnNames("""
            id                (product)?handle productid itemgroupid id itemid 商品id 商品编号 编号
            title             (product|item)?title (product|item)?name product item 商品名称 商品标题 名称 标题
            slug              (product)?slug urlkey
            summary           shortdescription summary (product)?subtitle 简介 卖点
            description       (product|long|item)?description body(html)? (商品)?(描述|详情)
            brand             (product)?brand(name)? manufacturer 品牌
            category          (product)?category(name)? productcollectiontitle collection (商品)?(分类|类目)
            categories        categories
            type              producttype type
            tags              (product)?tags?\\d* 标签
            facets            facets
            published         (is)?(published|active|enabled|visible) productonline 上架 是否上架
            status            (product)?status
            seo-title         (seo|meta)title
            seo-description   (seo|meta)description
            currency          currency(code)? 币种 货币
            variant-options   configurablevaria(nts|tions)
            parent            parent(sku|id)?
            sku               (variant|product|item)?sku (product|item|article)(code|number|no) reference 货号 商品编码
            label             variant(title|name)? 规格
            price             (variant)?price (regular|retail|selling|unit)price (variant)?priceusd (variant)?priceeur 价格 售价 单价
            compare-at-price  (variant)?compareatprice (list|old|original|was)price msrp rrp 原价 市场价
            sale-price        (sale|special|discount|discounted)price 促销价
            sale-from         specialpricefrom(date)?
            sale-to           specialpriceto(date)?
            quantity          (variant)?inventory(quantity|qty)? stock(onhand|quantity|level)? quantity qty inventories 库存
            in-stock          (is)?instock availability available
            tracker           (variant)?manage(inventory|stock) trackinventory
            backorders        (variant)?allowbackorders?
            images            (product)?thumbnail (product|main|base|additional)?(image|picture|photo)s?\\d*(url|link|src)?s?\\d* assets (商品)?(图片|主图)\\d*
            variant-image     variant(image|assets)
            option            colou?r size 颜色 尺码
            option-name       (variant)?option\\d+name
            option-value      (variant)?option\\d+value
            option-names      optiongroups
            option-values     optionvalues
            attribute         (product)?material 材质
            """);

    private Suggestions() {}

    static Mapping forHeader(List<String> header) {
        List<String> names = header.stream().map(Mapping::fold).toList();
        Map<String, Meaning> chosen = NAMES.choose(names);
        if (!chosen.containsValue(PRICE)) {
            names.stream()
                    .filter(name -> currencyOf(name) != null)
                    .sorted()
                    .findFirst()
                    .ifPresent(name -> chosen.put(name, PRICE));
        }
        // Where rows have parents, "type" tells the kinds of row apart.
        if (chosen.containsValue(PARENT)) chosen.remove("type", TYPE);
        if (chosen.get("parentsku") == PARENT) chosen.values().remove(ID);
        String price = names.stream()
                .filter(name -> chosen.get(name) == PRICE)
                .findAny()
                .orElse("");
        String currency = currencyOf(price);
        // Medusa 1 writes cents under "Price EUR". Medusa 2 writes euros under "Variant Price EUR".
        boolean minorUnits = currency != null && price.startsWith("price") && names.contains("producthandle");
        return new Mapping(
                Mapping.of(header, name -> chosen.getOrDefault(name, Meaning.IGNORE))
                        .columns(),
                minorUnits,
                currency,
                null);
    }

    private static @Nullable String currencyOf(String name) {
        Matcher price = PRICE_IN.matcher(name);
        return price.matches() && Currencies.isCode(price.group(1)) ? price.group(1) : null;
    }
}
