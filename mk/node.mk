# The checks that run on Node.js depend on node_modules/.package-lock.json.

node_modules/.package-lock.json: package.json package-lock.json
	@scripts/packages.sh install node
	npm ci --ignore-scripts
