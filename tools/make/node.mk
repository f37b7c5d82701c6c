# Node.js packages live in tools/. A target that uses one depends on $(NODE_MODULES).

NODE_MODULES := tools/node_modules/.package-lock.json
NODE_BIN := tools/node_modules/.bin

$(NODE_MODULES): tools/package.json tools/package-lock.json
	@tools/scripts/packages.sh install node
	cd tools && npm ci --ignore-scripts
