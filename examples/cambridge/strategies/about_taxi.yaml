name: about_taxi
template: Your taxi is a {{ ride.car }}, and the driver's number is {{ ride.phone }}.
