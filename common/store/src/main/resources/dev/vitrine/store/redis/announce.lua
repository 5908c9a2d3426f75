-- Appends to the change log. KEYS: the stream. ARGV: how many entries to keep, then pairs of key and stamp.
-- An id is the log's epoch and the entry's number. The epoch is kept beside the stream, which saves reading an entry.
local marker = '{' .. KEYS[1] .. '}:epoch'
local epoch = redis.call('EXISTS', KEYS[1]) == 1 and redis.call('GET', marker)
if not epoch then
  local now = redis.call('TIME')
  epoch = string.format('%.0f', now[1] * 1000000 + now[2])
  redis.call('SET', marker, epoch)
end
redis.call('XADD', KEYS[1], 'MAXLEN', '~', ARGV[1], epoch .. '-*', unpack(ARGV, 2))
return redis.status_reply('OK')
