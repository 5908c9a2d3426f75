-- wrk's requests, for one thread. Arguments: a path that may hold {product}, the number of pages, that of visitors
-- or 0, a seed, and the status of every answer.
local random = math.random
local pages, visitors, before, after, worker
wrong = 0

function setup(thread)
  worker = thread
end

function init(arguments)
  pages, visitors = tonumber(arguments[2]), tonumber(arguments[3])
  math.randomseed(tonumber(arguments[4]))
  -- All but the blank line that ends a request, so that a cookie can follow.
  local head = wrk.format("GET", arguments[1]):sub(1, -3)
  before, after = head:match("^(.*){product}(.*)$")
  if not before then before = head end
  -- Looking at answers slows wrk down, so for pages its own count of errors has to do.
  local expected = tonumber(arguments[5])
  if expected ~= 200 then
    function response(status)
      if status ~= expected then wrong = wrong + 1 end
    end
  end
end

function request()
  local head = after and before .. random(0, pages - 1) .. after or before
  if visitors == 0 then return head .. "\r\n" end
  return head .. "Cookie: vitrine_visitor=" .. random(visitors) .. "\r\n\r\n"
end

function done(summary, latency)
  local errors = summary.errors
  print(('{"answers":%d,"errors":%d,"wrong":%d,"broken":%d,"bytes":%d,"micros":%d,"p99Micros":%d}'):format(
    summary.requests, errors.status, worker:get("wrong"), errors.connect + errors.read + errors.write + errors.timeout,
    summary.bytes, summary.duration, latency:percentile(99)))
end
