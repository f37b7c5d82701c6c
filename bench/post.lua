-- For wrk: POSTs the lines of a file in turn, from a given place, and prints one JSON line.
local requests, place = {}, 0

function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body)
  end
  place = tonumber(args[2])
end

function request()
  place = place % #requests + 1
  return requests[place]
end

function done(summary)
  local errors = summary.errors
  io.write(string.format('{"requests":%d,"failed":%d}\n', summary.requests,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
