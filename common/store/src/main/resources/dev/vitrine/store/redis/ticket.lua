-- Takes a ticket. KEYS: the hash, its open tickets. ARGV: their life in milliseconds, then the slot's stamp fields.
-- Microseconds since 1970 stay below 2^53, so Lua's numbers hold them exactly.
local now = redis.call('TIME')
local ticket = now[1] * 1000000 + now[2]
local highest = redis.call('ZRANGE', KEYS[2], -1, -1)[1]
if highest then ticket = math.max(ticket, highest + 1) end
for _, stamp in ipairs(redis.call('HMGET', KEYS[1], unpack(ARGV, 2))) do
  if stamp then ticket = math.max(ticket, string.sub(stamp, 3, 18) + 1) end
end
local text = string.format('%.0f', ticket)
if highest then redis.call('ZREMRANGEBYSCORE', KEYS[2], 0, ticket - ARGV[1] * 1000) end
redis.call('ZADD', KEYS[2], text, text)
redis.call('PEXPIRE', KEYS[2], ARGV[1])
return ticket
