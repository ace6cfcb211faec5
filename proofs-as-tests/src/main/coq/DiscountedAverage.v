(* The average size of a discounted sum of noise. It concentrates, so it does not pay the log T of the largest one. *)
From Tailbound Require Export Discounted.

(* The least value over theta of (a0 + a1 theta + a2 / theta) / (a3 - a4 theta) is a double root of a quadratic. *)
Lemma best_tradeoff a0 a1 a2 a3 a4 : 0 <= a0 -> 0 < a1 -> 0 < a2 -> 0 < a3 -> 0 <= a4 ->
  let psi := (a0 * a3 + 2 * a2 * a4 + 2 * sqrt (a2 * (a0 * a3 * a4 + a2 * a4 ^ 2 + a1 * a3 ^ 2))) / a3 ^ 2 in
  exists theta, 0 < theta /\ forall x, a3 * x <= a0 + theta * (a4 * x + a1) + a2 / theta -> x <= psi.
Proof.
  intros H0 H1 H2 H3 H4. set (square := a2 * (_ + _)).
  assert (Pos : 0 < square) by (apply Rmult_lt_0_compat, Rplus_le_lt_0_compat; sign).
  pose proof (sqrt_sq _ (Rlt_le _ _ Pos)) as Sq. apply sqrt_lt_R0 in Pos. set (s := sqrt square) in *. intros psi.
  assert (Sum : 0 < s + a2 * a4) by sign. set (theta := a2 * a3 / (s + a2 * a4)). assert (Ht : 0 < theta) by (unfold theta; sign).
  exists theta. split; [easy|]. intros x Hx. apply Rmult_le_reg_l with (a3 - a4 * theta).
  - replace (a3 - _) with (a3 * s / (s + a2 * a4)) by (unfold theta; field; lra). sign.
  - apply Rle_trans with (a0 + a1 * theta + a2 / theta); [lra|].
    replace a1 with ((s ^ 2 / a2 - a0 * a3 * a4 - a2 * a4 ^ 2) / a3 ^ 2) by (rewrite Sq; unfold square; field; lra).
    right. unfold psi, theta. field. lra.
Qed.

Lemma sum_le_root f n psi : sum (fun t => f t ^ 2) n <= INR n * psi -> sum f n <= INR n * sqrt psi.
Proof.
  intros H. pose proof (sum_cauchy (fun _ => 1) f n) as C. cbv beta in C. rewrite sum_scale, sum_const, pow1, Rmult_1_l, Rmult_1_r in C.
  apply sqrt_le_1_alt in H. rewrite sqrt_mult_alt in H by sign. times (sqrt (INR n)) H. rewrite <- Rmult_assoc, sqrt_sqrt in H by sign. lra.
Qed.

Section Average.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (y : list Z -> Z -> V) (alpha r c C : R).
Hypotheses (Ha : 0 < alpha <= 1) (r0 : 0 < r) (c0 : 0 <= c) (Hy : forall h, unit_noise (P h) (y h) alpha r c C).

Let beta := 1 - alpha.
Let M := discounted beta y.

(* The part of v outside the ball of radius c. Following only that part leaves the bias out, with no need to centre y. *)
Let outside (v : V) : V := if Rle_dec (‖v‖) c then origin else (‖v‖ - c) / ‖v‖ ⊙ v.
Let size h := Rmax (‖M h‖ - c) 0.
Let carried h := outside (beta ⊙ M h).

Lemma outside_norms v : ‖outside v‖ = Rmax (‖v‖ - c) 0 /\ ‖v ⊖ outside v‖ <= c.
Proof.
  unfold outside. destruct (Rle_dec (‖v‖) c).
  - replace (v ⊖ origin) with v by vector. rewrite norm_origin, Rmax_right; lra.
  - replace (v ⊖ _) with (c / ‖v‖ ⊙ v) by vector. rewrite Rmax_left, !norm_scale_pos by sign. split; [|right]; field; lra.
Qed.

Lemma carried_small h : ‖carried h‖ <= beta * size h /\ ‖carried h‖ ^ 2 + 2 * ‖carried h‖ * (alpha * c) <= (beta * size h) ^ 2.
Proof.
  unfold carried. rewrite (proj1 (outside_norms _)), norm_scale_pos by (unfold beta; lra).
  pose proof (Rmax_l (‖M h‖ - c) 0) as Up. pose proof (Rmax_r (‖M h‖ - c) 0) as Pos. fold (size h) in Up, Pos. unfold beta in *.
  times (1 - alpha) Up. times (1 - alpha) Pos. assert (0 <= alpha * c) by sign. unfold Rmax at 1 2 3. destruct (Rle_dec _ _); nra.
Qed.

Lemma size_start : size [] = 0.
Proof. unfold size, M. simpl. rewrite norm_origin, Rmax_right; lra. Qed.

Section Energy.
Variables (N : V -> V -> R) (peak : R).
Hypotheses (HN : smooth_with N 2 C) (peak0 : 0 <= peak).

(* The gain in the squared size. Its lever is capped, which changes nothing while the size stays below peak. *)
Let lever h := Rmin (‖carried h‖) (beta * peak).
Let gain h z := 2 * lever h * N (carried h) (y h z) + C * ‖y h z‖ ^ 2.
Let mean_gain h := 2 * lever h * (alpha * c) + C * (alpha * kappa C).

Lemma size_step h z : size h <= peak -> size (z :: h) ^ 2 <= (beta * size h) ^ 2 + gain h z - mean_gain h + C * (alpha * kappa C).
Proof.
  intros Low. destruct (carried_small h) as [Le Square]. unfold gain, mean_gain, lever. rewrite Rmin_left by (unfold beta in *; nra).
  pose proof (smooth_square HN (carried h) (y h z)). enough (size (z :: h) ^ 2 <= ‖carried h ⊕ y h z‖ ^ 2) by lra.
  apply pow_incr. split; [apply Rmax_r|]. apply Rmax_lub; [|sign]. pose proof (proj2 (outside_norms (beta ⊙ M h))) as Rest. fold (carried h) in Rest.
  pose proof (norm_split (carried h ⊕ y h z) (beta ⊙ M h ⊖ carried h) (M (z :: h)) ltac:(unfold M; simpl; vector)). lra.
Qed.

Lemma size_path h t : (t <= length h)%nat -> (forall i, (1 <= i <= length h)%nat -> size (past i h) <= peak) ->
  size (past t h) ^ 2 + alpha * (2 - alpha) * accrued (fun k => size k ^ 2) (past t h)
  <= total gain (past t h) - accrued mean_gain (past t h) + INR t * (C * (alpha * kappa C)).
Proof.
  intros Ht Low. unfold accrued. induction t as [|t IH]; [rewrite past_0, size_start; simpl; lra|].
  specialize (IH ltac:(lia)). destruct (past_step t h Ht) as [z ->]. rewrite S_INR. cbn [total].
  pose proof (size_step (past t h) z) as Step. unfold beta in Step. lapply Step; [lra|].
  destruct t; [now rewrite past_0, size_start|apply Low; lia].
Qed.

Lemma gains_concentrate T theta l : 0 < theta -> likely P T (exp (- l)) (fun h => forall t, (t <= T)%nat ->
  total gain (past t h) <= accrued mean_gain (past t h)
    + theta * accrued (fun k => alpha * 8 * beta ^ 2 * size k ^ 2 + alpha * (2 * C ^ 2 * kappa C * r ^ 2)) (past t h)
    + ((2 * beta * r * peak + C * r ^ 2) / 3 + 1 / (2 * theta)) * l).
Proof.
  intros Ht. pose proof (smooth_constant _ _ _ HN) as HC. assert (Hb : 0 <= beta) by (unfold beta; lra).
  assert (Lever : forall h, 0 <= lever h <= beta * peak) by (split; [apply Rmin_glb; sign|apply Rmin_r]).
  assert (Range : forall h z, ‖y h z‖ ^ 2 <= r ^ 2) by (intros; apply pow_incr; split; [sign|apply Hy]).
  apply freedman_linear; [| | |apply Rplus_le_lt_0_compat; sign|easy]; intros h; specialize (Lever h);
    destruct (Hy h) as [[Bounded Drift Spread _] Along]; pose proof (smooth_functional HN (carried h)) as HD.
  - intros _. apply (below_affine2 0 (2 * lever h) C (Drift _ HD) Spread); intros; unfold gain, mean_gain; lra.
  - intros z _. pose proof (Rle_trans _ _ _ (functional_le _ _ HD) (Bounded z)) as Le. times (lever h) Le.
    specialize (Range h z). times C Range. unfold gain. nra.
  - intros _. apply (below_affine2 0 (8 * lever h ^ 2) (2 * C ^ 2 * r ^ 2) (Along _ HD) Spread); [sign..| |].
    + intros z. specialize (Range h z). times (C ^ 2 * ‖y h z‖ ^ 2) Range.
      pose proof (pow2_ge_0 (2 * lever h * N (carried h) (y h z) - C * ‖y h z‖ ^ 2)). unfold gain. lra.
    + pose proof (pow_incr (lever h) _ 2 (conj (proj1 Lever) (Rle_trans _ _ _ (Rmin_l _ _) (proj1 (carried_small h))))) as Le.
      times alpha Le. lra.
Qed.

Lemma mean_square T delta : (1 <= T)%nat -> 0 < delta < 1 -> likely P T (delta / 2) (fun h =>
  (forall t, (1 <= t <= T)%nat -> size (past t h) <= peak) ->
  sum (fun t => size (past t h) ^ 2) T <= INR T * noise_mean_square (INR T) delta r peak alpha C).
Proof.
  intros HT%le_INR Hd. simpl in HT. pose proof (smooth_constant _ _ _ HN) as HC. pose proof (kappa_range C HC).
  pose proof (log_level_pos 2 delta ltac:(lra)) as Hl. set (l := ln (2 / delta)) in *. assert (Hb : 0 <= beta) by (unfold beta; lra).
  destruct (best_tradeoff (C * kappa C + l * (2 * beta * r * peak + C * r ^ 2) / (3 * alpha * INR T))
    (2 * C ^ 2 * kappa C * r ^ 2) (l / (2 * alpha * INR T)) (2 - alpha) (8 * beta ^ 2)) as (theta & Ht & Best); [sign..|].
  rewrite <- (exp_level 2 delta) by lra. apply (likely_imp _ _ _ _ _ (gains_concentrate T theta l Ht)).
  intros h <- Gains Low. specialize (Gains _ (le_n _)). pose proof (size_path h _ (le_n _) Low) as Path. rewrite past_all in * by easy.
  unfold accrued in Gains at 2. rewrite total_plus, total_scale in Gains.
  fold (accrued (fun k => size k ^ 2) h) (accrued (fun _ => alpha * (2 * C ^ 2 * kappa C * r ^ 2)) h) in Gains. rewrite accrued_const in Gains.
  assert (Shift : sum (fun t => size (past t h) ^ 2) (length h) = accrued (fun k => size k ^ 2) h + size h ^ 2).
  { rewrite <- (total_times (fun k => size k ^ 2)). unfold accrued. generalize h. intros k. induction k; cbn [total]; [rewrite size_start|]; lra. }
  set (n := INR (length h)) in *. set (all := sum _ _) in *. replace all with (n * (all / n)) by (field; lra).
  apply Rmult_le_compat_l, Best; [lra|]. apply Rmult_le_reg_l with (alpha * n); [sign|].
  assert (0 <= beta ^ 2 * size h ^ 2 + theta * alpha * 8 * beta ^ 2 * size h ^ 2) by sign.
  apply Rle_trans with (alpha * (2 - alpha) * all); [right; field; lra|].
  apply Rle_trans with (n * (C * (alpha * kappa C)) + theta * alpha * (8 * beta ^ 2 * all + n * (2 * C ^ 2 * kappa C * r ^ 2))
    + ((2 * beta * r * peak + C * r ^ 2) / 3 + 1 / (2 * theta)) * l); [rewrite Shift; unfold beta in *; lra|right; field; lra].
Qed.
End Energy.

(* On the same event, every single sum is within its peak at the level delta / 2. *)
Theorem discounted_average T delta : smooth V 2 C -> (1 <= T)%nat -> 0 < delta < 1 -> likely P T delta (fun h =>
  sum (fun t => ‖M (past t h)‖) T <= INR T * (c + noise_average (INR T) delta r alpha C) /\
  forall t, (1 <= t <= T)%nat -> ‖M (past t h)‖ <= c + noise_peak (INR T) (delta / 2) r alpha 0 C).
Proof.
  intros HV HT Hd. pose proof (discounted_peak P y alpha r c C HV Ha r0 c0 Hy T (delta / 2) HT ltac:(lra)) as Peak.
  unfold noise_average. set (peak := noise_peak _ _ _ _ _ _) in *. assert (peak0 : 0 <= peak).
  { pose proof (le_INR _ _ HT) as One. simpl in One. pose proof (log_level_pos (2 * INR T) (delta / 2) ltac:(lra)). unfold peak, noise_peak. sign. }
  destruct HV as [N HN]. eapply likely_imp; [apply (likely_level _ _ _ _ _ (likely_and _ _ _ _ _ _ Peak (mean_square N peak HN peak0 T delta HT Hd))); lra|].
  fold beta M. intros h _ [Small Square]. split; [|easy].
  assert (Low : forall t, (1 <= t <= T)%nat -> size (past t h) <= peak) by (intros t Ht%Small; apply Rmax_lub; lra).
  apply Rle_trans with (sum (fun t => c + size (past t h)) T).
  - apply sum_le. intros t _. pose proof (Rmax_l (‖M (past t h)‖ - c) 0). unfold size. lra.
  - rewrite sum_plus, sum_const, Rmult_plus_distr_l. apply Rplus_le_compat_l, Rmin_case; [rewrite <- sum_const; now apply sum_le|].
    now apply sum_le_root, Square.
Qed.
End Average.
