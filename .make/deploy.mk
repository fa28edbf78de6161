# The tests of the daemon as it is deployed, and the linter of the Python that they are written in.

NEEDS_install-test := python3:python3 $(NEEDS_dist) binutils:readelf mandoc:mandoc
NEEDS_image-test := python3:python3 buildah:buildah mmdebstrap:mmdebstrap
NEEDS_replica-test := python3:python3 docker-compose:docker-compose
NEEDS_soak := python3:python3
NEEDS_lint-python := flake8:flake8
NEEDS_lint += $(NEEDS_lint-python)

# $(call deploy_test,script,seconds allowed). An interrupt lets the script stop what it started.
deploy_test = BUILD=$(abspath $(BUILD)) $(WITH_TOOLS) \
	timeout --foreground --signal=INT --kill-after=30 $(2) python3 -u tests/deploy/$(1).py

.PHONY: install-test image-test replica-test soak lint-python

install-test: dist | libraries ## install from the tarball and from a clone, and query the result
	@$(call deploy_test,install,600) $(BUILD)/$(RELEASE).tar.gz

image-test: | $(filter setup,$(MAKECMDGOALS)) ## build the container's image, and query it
	@$(call deploy_test,image,1200)

replica-test: $(BUILD)/puzzled ## run docs/deploy/nginx.conf before two daemons, and stop one
	@$(call unpack,nginx,nginx)
	@$(call unpack,promtool,prometheus)
	@$(call deploy_test,replicas,180)

soak: $(BUILD)/puzzled ## abuse the daemon on loopback for three minutes
	@$(call deploy_test,soak,900)

lint: lint-python

lint-python: | $(filter setup,$(MAKECMDGOALS))
	flake8 --max-line-length=100 --extend-exclude=node_modules tests
