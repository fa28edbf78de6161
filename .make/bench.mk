# The benchmarks. They print figures beside targets, and fail only on a wrong answer.

NEEDS_bench := python3:python3 wrk:wrk curl:curl check libcurl4-openssl-dev

.PHONY: bench

bench: $(BUILD)/puzzled $(BUILD)/tests/bench/plain_starts ## measure speed; name groups in ARGS
	@$(call unpack,nginx,nginx)
	@BUILD=$(BUILD) $(WITH_TOOLS) python3 -B tests/bench/run.py $(ARGS)

$(BUILD)/tests/bench/plain_starts: %: %.o $(BUILD)/tests/support/plain_pegs.o $(BUILD)/libpuzzled.a
	$(LINK) -o $@ $^ $(LIBS)
