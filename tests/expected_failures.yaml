# The conversations in conversations/ and held_out/ that the shipped models are known to fail.
c1.yaml: [c1-04]
c2.yaml: [c2-07, c2-10]
c3.yaml: [c3-03, c3-12, c3-16, c3-19]
leisure.yaml: [donation_first_time]
travel.yaml: [lift_car_and_fare]
