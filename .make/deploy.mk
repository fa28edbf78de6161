# The tests of the daemon as it is deployed: installed, in its image, behind nginx and under load.

NEEDS_install-test := python3:python3 $(NEEDS_dist) binutils:readelf mandoc:mandoc
NEEDS_image-test := python3:python3 buildah:buildah mmdebstrap:mmdebstrap
NEEDS_replica-test := python3:python3 docker-compose:docker-compose
NEEDS_soak := python3:python3

# $(call deploy_test,script,seconds allowed). An interrupt lets the script stop what it started.
deploy_test = BUILD=$(abspath $(BUILD)) $(WITH_TOOLS) \
	timeout --foreground --signal=INT --kill-after=30 $(2) python3 -B -u tests/deploy/$(1).py

.PHONY: install-test image-test replica-test soak

install-test: dist | libraries ## install from the tarball, and query the result
	@$(call deploy_test,install,600) $(BUILD)/$(RELEASE).tar.gz

image-test: | $(AFTER_SETUP) ## build the container's image, and query it
	@$(call deploy_test,image,1200)

replica-test: $(BUILD)/puzzled ## run docs/deploy/nginx.conf before two daemons, and stop one
	@$(call unpack,nginx,nginx)
	@$(call unpack,promtool,prometheus)
	@$(call deploy_test,replicas,400)

soak: $(BUILD)/puzzled ## abuse the daemon on loopback for minutes; name rounds in ARGS
	@$(call deploy_test,soak,1200) $(ARGS)
