-- page.html as straight-line code that LuaJIT compiles, writing to one reused buffer.
local out = require("string.buffer").new(65536)
local byte, gsub = string.byte, string.gsub
local ENTITIES = {['"'] = "&quot;", ["&"] = "&amp;", ["'"] = "&#39;", ["<"] = "&lt;", [">"] = "&gt;"}

-- Patterns are not compiled, so a loop first rules out the text that needs none.
local function escape(text)
  for i = 1, #text do
    local c = byte(text, i)
    if c == 34 or c == 38 or c == 39 or c == 60 or c == 62 then return (gsub(text, "[\"&'<>]", ENTITIES)) end
  end
  return text
end

return function(product, category, brand, shop)
  local title, summary = escape(product.title), escape(product.summary)
  out:reset():put([[
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>]], title, '</title>\n<meta name="description" content="', summary, [[">
<style>
<<styles>></style>
</head>
<body>
<p class="notice"><<notice>></p>
<nav class="menu">
<<menu>></nav>
<main class="product" data-product="]], escape(product.id), [[">
<ol class="crumbs"><li><a href="/">Home</a></li><li><a href="]], escape(category.url), '">', escape(category.name),
    '</a></li></ol>\n<div class="gallery">')
  for _, image in ipairs(product.images) do
    out:put('<figure class="gallery-slide"><img src="', escape(image.url), '" alt="', escape(image.alt),
      '" width="800" height="800" loading="lazy" decoding="async"></figure>')
  end
  out:put('</div>\n<a class="product-brand" href="', escape(brand.url), '">', escape(brand.name),
    '</a>\n<h1 class="product-title">', title, '</h1>\n<p class="product-summary">', summary)
  out:putf('</p>\n<p class="product-price"><b>%.2f</b> <abbr>%s</abbr></p>\n', product.price, escape(product.currency))
  if product.stock > 0 then
    out:putf('<p class="stock">%d in stock</p>', product.stock)
  else
    out:put('<p class="stock stock-none">Sold out</p>')
  end
  out:put('\n<form class="buy" method="post" action="/cart">')
  for _, variant in ipairs(product.variants) do
    out:put(variant.available and '<label class="variant">' or '<label class="variant variant-gone">',
      '<input class="variant-input" type="radio" name="sku" value="', escape(variant.sku),
      '"><span class="variant-label">', escape(variant.label))
    out:putf('</span><span class="variant-price">%.2f</span></label>', variant.price)
  end
  out:put('<button class="buy-button">Add to cart</button></form>\n<p class="seller">Sold by <a href="',
    escape(shop.url), '">', escape(shop.name), [[</a></p>
<aside class="help">
<<help>></aside>
<dl class="facts">]])
  for _, fact in ipairs(product.attributes) do
    out:put('<div class="fact"><dt class="fact-name">', escape(fact.name), '</dt><dd class="fact-value">',
      escape(fact.value), "</dd></div>")
  end
  out:put('</dl>\n<div class="intro">', product.intro, '</div>\n<div class="specs">')
  for _, group in ipairs(product.specs) do
    out:put('<table class="spec-group"><caption class="spec-title">', escape(group.name), "</caption>")
    for _, row in ipairs(group.rows) do
      out:put('<tr class="spec-row"><th class="spec-name" scope="row">', escape(row.name),
        '</th><td class="spec-value">', escape(row.value), "</td></tr>")
    end
    out:put("</table>")
  end
  out:put([[</div>
</main>
<footer>
<<footer>></footer>
</body>
</html>
]])
  return out:tostring()
end
