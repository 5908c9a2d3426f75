-- Removes a hash. KEYS: the hash, its open tickets. ARGV: a stamp field, and the stamp that it must still have.
if redis.call('EXISTS', KEYS[2]) == 1 or redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
return redis.call('DEL', KEYS[1])
