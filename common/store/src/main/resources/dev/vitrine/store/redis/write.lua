-- Writes under a ticket. KEYS: the hash, its open tickets. ARGV: the ticket, then for each part of the slot:
-- its stamp field, its new stamp, a count, and that many pairs of field and value. Returns each part's stamp.
if redis.call('ZREM', KEYS[2], ARGV[1]) == 0 then return {} end
local stamps, at = {}, 2
while at <= #ARGV do
  local field, stamp, last = ARGV[at], ARGV[at + 1], at + 2 + 2 * ARGV[at + 2]
  local old = redis.call('HGET', KEYS[1], field)
  if old and tonumber(string.sub(old, 3, 18)) >= tonumber(ARGV[1]) then
    stamp = old
  else
    if old then
      -- Equal bytes raise the version, and keep the time of the last real change.
      if string.sub(old, 20, 35) == string.sub(stamp, 20, 35) then stamp = string.sub(stamp, 1, 36) .. string.sub(old, 37) end
      if field == '~' then redis.call('DEL', KEYS[1]) else redis.call('HDEL', KEYS[1], string.sub(field, 2)) end
    end
    redis.call('HSET', KEYS[1], field, stamp, unpack(ARGV, at + 3, last))
  end
  stamps[#stamps + 1] = stamp
  at = last + 1
end
return stamps
