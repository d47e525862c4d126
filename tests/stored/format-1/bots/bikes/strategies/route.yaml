category: route
examples: [can you suggest a route, where should we ride, I need a route]
decoder:
