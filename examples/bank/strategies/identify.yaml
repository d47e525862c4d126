name: identify
need: [customer_number, pin]
hook: find_customer
remember: customer
found: Thank you, {{ customer.name }}.
empty: Those details don't match.
