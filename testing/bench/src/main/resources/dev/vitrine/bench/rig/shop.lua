-- Serves /p/ID.html with one read from Redis on a pooled connection. Shared records stay in the worker's memory.
local decode = require("cjson").decode
local redis = require "nginx.redis"
local render = require "page"

local shared = {category = {}, brand = {}, shop = {}}

local function read(connection, kind, id)
  local json = assert(connection:get("peer:" .. kind .. ":" .. id))
  return json ~= ngx.null and decode(json) or nil
end

local function remembered(connection, kind, id)
  local record = shared[kind][id]
  if not record then
    record = read(connection, kind, id)
    shared[kind][id] = record
  end
  return record
end

local function serve()
  local connection = redis:new()
  assert(connection:connect("127.0.0.1", <<redis>>))
  local product = read(connection, "product", ngx.var.uri:sub(#"/p/" + 1, -#".html" - 1))
  local category = product and remembered(connection, "category", product.categoryId)
  local brand = product and remembered(connection, "brand", product.brandId)
  local shop = product and remembered(connection, "shop", product.shopId)
  connection:set_keepalive(0, 128)
  if not product then return ngx.exit(ngx.HTTP_NOT_FOUND) end
  ngx.print(render(product, category, brand, shop))
end

return {serve = serve}
