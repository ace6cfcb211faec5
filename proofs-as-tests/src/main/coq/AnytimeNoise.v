(* The conversions under an unbiased oracle: the noise term has mean 0, and is sub-Gaussian if the noise is bounded. *)
From Tailbound Require Export LookAhead Azuma.

(* A point that is known before round t, along a sequence of outcomes. *)
Definition along {Z A} (f : list Z -> A) (omega : nat -> Z) (t : nat) : A := f (upto omega (pred t)).

Lemma expected_sqrt {Z} (P : tree Z) T (f N rest : list Z -> R) k n c : 0 <= k -> (forall h, 0 <= N h) ->
  below (paths P T) N n -> expected P T rest c -> (forall h, length h = T -> f h <= k * sqrt (N h) + rest h) ->
  expected P T f (k * sqrt n + c).
Proof.
  intros Hk Pos Mean Rest Path e He. set (d := e / (k + 1)). assert (Hd : 0 < d) by (unfold d; sign).
  pose proof (below_floor 0 Mean Pos). pose proof (sqrt_pos n).
  assert (Root : below (paths P T) (fun h => sqrt (N h)) (sqrt n + d)).
  { apply below_sqrt; [easy|lra|]. apply (below_relax _ Mean). rewrite <- (sqrt_sq n) at 1 by easy. nra. }
  eapply paths_le; [|exact Path]. apply (below_relax _ (below_plus (below_scale k Hk Root) (Rest d Hd))). right. unfold d. field. lra.
Qed.

Section Oracle.
Context {H : Hilbert} {Z : Type} (P : tree Z).
Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (oracle : H -> Z -> H) (u : H).

(* The learner's point, the average and the query for the round that follows a history.
   So x_T is x (tl h) when h has length T. *)
Variables w x y : list Z -> H.

Definition answers (omega : nat -> Z) (t : nat) : H := oracle (along y omega t) (omega t).
Definition oracle_error h z : H := oracle (y h) z ⊖ grad (y h).

(* M_t and R_t on a history. *)
Definition luck (alpha : nat -> R) h z : R := (alpha (next h) ⊙ (u ⊖ w h)) · oracle_error h z.
Definition regret_on (alpha : nat -> R) : list Z -> R := total (fun h z => (alpha (next h) ⊙ oracle (y h) z) · (w h ⊖ u)).

Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u).
Hypothesis unbiased : forall h, has_mean (P h) (oracle (y h)) (grad (y h)).

Lemma error_centred h v : below (P h) (fun z => v · oracle_error h z) 0.
Proof. apply (below_affine (- (v · grad (y h))) 1 (inner_mean v (unbiased h))); intros; unfold oracle_error; bilinear; lra. Qed.

Lemma luck_mean alpha T : below (paths P T) (total (luck alpha)) 0.
Proof. rewrite <- (Rmult_0_r (INR T)), <- sum_const. apply paths_total. intros. apply error_centred. Qed.

Lemma luck_total alpha omega T :
  noise_term grad alpha (answers omega) (along y omega) (along w omega) u T = total (luck alpha) (upto omega T).
Proof.
  unfold noise_term. induction T as [|t IH]; cbn [sum upto total]; [lra|]. rewrite <- IH, Ropp_plus_distr. f_equal.
  unfold luck, oracle_error, answers, along. rewrite next_upto. cbn [pred]. bilinear. lra.
Qed.

Lemma weighted_moments (weight : nat -> R) (v : list Z -> Z -> H) s T : (forall t, 0 <= weight t) ->
  (forall h, below (P h) (fun z => ‖v h z‖ ^ 2) s) ->
  below (paths P T) (total (fun h z => weight (next h) * ‖v h z‖ ^ 2)) (s * sum weight T).
Proof. intros Pos Moment. rewrite <- sum_scale. apply paths_total. intros h. rewrite Rmult_comm. now apply below_scale. Qed.

(* Taking expectations in a pathwise bound removes the noise term and moves the mean under the root. *)
Lemma expected_gap alpha T a c k (f N : list Z -> R) n : 0 < a -> 0 <= k -> (forall h, 0 <= N h) -> below (paths P T) N n ->
  (forall omega, f (upto omega T) <= (c + k * sqrt (N (upto omega T)) + total (luck alpha) (upto omega T)) / a) ->
  expected P T f ((c + k * sqrt n) / a).
Proof.
  intros Ha Hk Pos Mean Path. replace (_ / a) with (k / a * sqrt n + c / a) by lra.
  apply (expected_sqrt P T f N (fun h => c / a + / a * total (luck alpha) h)); auto; [sign| |].
  - intros e He. apply (below_affine (c / a) (/ a) (luck_mean alpha T)); intros; sign.
  - apply (on_sequences (some_outcome (P []))). intros omega. specialize (Path omega). lra.
Qed.

(** Any learner, any weights, and queries a share s of the way from w to x *)

Section AnyLearner.
Variables (alpha : nat -> R) (s : R).
Hypotheses (HF : convex_on W F grad) (inside : forall h, W (w h)) (Hs : 0 <= s <= 1).
Hypothesis Hx : forall omega, averages alpha (along w omega) (along x omega).
Hypothesis Hy : forall h, y h = w h ⊕ s ⊙ (x h ⊖ w h).

Lemma weight_positive t : 0 < alpha (S t) /\ 0 < sum alpha (S t).
Proof. destruct (some_outcome (P [])) as [z]. split; [apply (Hx (fun _ => z))|apply (weights_pos _ _ _ (Hx (fun _ => z)))]. Qed.

Lemma regret_total omega T : regret (fun t => alpha t ⊙ answers omega t) (along w omega) u T = regret_on alpha (upto omega T).
Proof. unfold regret_on. rewrite total_upto. apply sum_ext. intros [|t] Ht; [lia|]. now rewrite next_upto. Qed.

Lemma gap_on_history t h : length h = t -> sum alpha t * (F (x (tl h)) - F u) <= regret_on alpha h + total (luck alpha) h.
Proof.
  revert h. apply (on_sequences (some_outcome (P []))). intros omega. rewrite <- luck_total, <- regret_total.
  replace (x (tl _)) with (along x omega t) by now destruct t.
  apply (schedule_free _ _ _ (Hx omega) F grad _ u W HW HF (fun _ _ => inside _) Hu s _ _ Hs). intros. apply Hy.
Qed.

Theorem anytime_expected_regret T r : (1 <= T)%nat -> expected P T (regret_on alpha) r ->
  expected P T (fun h => F (x (tl h)) - F u) (r / sum alpha T).
Proof.
  intros HT Regret e He. assert (A : 0 < sum alpha T) by (destruct T; [lia|apply weight_positive]).
  apply (paths_le _ _ _ (fun h => (regret_on alpha h + total (luck alpha) h) / sum alpha T)).
  - apply (below_affine 0 (/ sum alpha T) (below_plus (Regret (e * sum alpha T) ltac:(sign)) (luck_mean alpha T))); [sign|intros; lra|].
    right. field. lra.
  - intros h Hh%gap_on_history. apply le_div; lra.
Qed.

Theorem anytime_expected G T : (forall omega, adagrad W D (fun t => alpha t ⊙ answers omega t) (along w omega)) ->
  (forall h, below (P h) (fun z => ‖oracle (y h) z‖ ^ 2) (G ^ 2)) -> (1 <= T)%nat ->
  expected P T (fun h => F (x (tl h)) - F u) (adagrad_bound D (G ^ 2 * sum (fun t => alpha t ^ 2) T) / sum alpha T).
Proof.
  intros Hw Moment HT. apply anytime_expected_regret; [easy|]. unfold adagrad_bound. rewrite <- Rplus_0_r.
  apply (expected_sqrt P T _ _ (fun _ => 0)) with (3 := weighted_moments (fun t => alpha t ^ 2) _ _ T (fun _ => pow2_ge_0 _) Moment).
  - sign.
  - intros. apply total_nonneg. intros. sign.
  - intros e He. apply below_sure. intros. lra.
  - apply (on_sequences (some_outcome (P []))). intros omega. rewrite <- regret_total, Rplus_0_r, total_upto.
    eapply Rle_trans; [apply (adagrad_regret W HW D _ _ u T D0 HD (Hw omega) Hu)|]. right. unfold adagrad_bound. do 2 f_equal.
    apply sum_ext. intros [|t] Ht; [lia|]. now rewrite next_upto, norm_scale, Rpow_mult_distr, pow2_abs.
Qed.

Variables (b delta : R) (T : nat).
Hypotheses (bounded : forall h z, ‖oracle_error h z‖ <= b) (b0 : 0 < b) (Hd : 0 < delta < 1).

Lemma luck_bounded h z : Rabs (luck alpha h z) <= b * D * alpha (next h).
Proof.
  destruct (weight_positive (length h)) as [Pos _]. eapply Rle_trans; [apply (@holder_abs (self_dual H))|].
  replace (b * D * _) with (alpha (next h) * D * b) by ring. apply Rmult_le_compat; [sign|sign| |apply bounded].
  rewrite norm_scale_pos by now left. apply Rmult_le_compat_l; [now left|now apply HD].
Qed.

Lemma gap_by_luck h t l n : (t <= length h)%nat ->
  total (luck alpha) (past t h) <= sqrt (l * sum (fun i => (b * D * alpha i) ^ 2) n) ->
  sum alpha t * (F (x (tl (past t h))) - F u) <= regret_on alpha (past t h) + b * D * sqrt (l * sum (fun i => alpha i ^ 2) n).
Proof.
  intros Ht Small. eapply Rle_trans; [now apply gap_on_history, past_length|]. apply Rplus_le_compat_l. eapply Rle_trans; [exact Small|].
  rewrite (sum_ext _ (fun i => (b * D) ^ 2 * alpha i ^ 2)), sum_scale by (intros; ring).
  rewrite <- (sqrt_pow2 (b * D)) at 2 by sign. rewrite <- sqrt_mult_alt by sign. right. f_equal. ring.
Qed.

Let range_pos t : 0 < b * D * alpha (S t).
Proof. destruct (weight_positive t). sign. Qed.

Theorem anytime_likely : (1 <= T)%nat -> likely P T delta (fun h => forall t, (t <= T)%nat ->
  sum alpha t * (F (x (tl (past t h))) - F u)
  <= regret_on alpha (past t h) + b * D * sqrt (2 * ln (1 / delta) * sum (fun i => alpha i ^ 2) T)).
Proof.
  intros HT. eapply likely_imp; [apply (azuma P T (luck alpha) (fun t => b * D * alpha t)); auto using luck_bounded; intros; apply error_centred|].
  intros h Hh Small t Ht. apply gap_by_luck; [lia|auto].
Qed.

Theorem anytime_likely_always : likely P T delta (fun h => forall t, (1 <= t <= T)%nat ->
  sum alpha t * (F (x (tl (past t h))) - F u)
  <= regret_on alpha (past t h) + b * D * sqrt (2 * ln (INR t * (INR t + 1) / delta) * sum (fun i => alpha i ^ 2) t)).
Proof.
  eapply likely_imp; [apply (azuma_always P T (luck alpha) (fun t => b * D * alpha t)); auto using luck_bounded; intros; apply error_centred|].
  intros h Hh Small t Ht. apply gap_by_luck; [lia|auto].
Qed.
End AnyLearner.

(** Hints *)

Section Hints.
Variables sigma L : R.
Hypotheses (sigma0 : 0 <= sigma) (variance : forall h, below (P h) (fun z => ‖oracle_error h z‖ ^ 2) (sigma ^ 2)).

Section Variation.
(* The noise in the hint for the next round. *)
Variable hint_error : list Z -> Z -> H.
Hypothesis hint_variance : forall h, below (P h) (fun z => ‖hint_error h z‖ ^ 2) (sigma ^ 2).

Let last_error h := match h with [] => origin | z :: k => hint_error k z end.

Definition error_variation (weight : nat -> R) := total (fun h z => ‖weight (next h) ⊙ (oracle_error h z ⊖ last_error h)‖ ^ 2).

(* Successive noises are orthogonal, so each difference costs two variances. *)
Lemma expected_variation weight T : below (paths P T) (error_variation weight) (2 * sigma ^ 2 * sum (fun t => weight t ^ 2) T).
Proof.
  induction T as [|T IH]; [apply (paths_le _ _ _ _ _ (below_const _ _)); intros [|] ?; cbn; [lra|easy]|].
  assert (Last : below (paths P T) (fun h => ‖last_error h‖ ^ 2) (sigma ^ 2)).
  { destruct T; [apply (paths_le _ _ _ _ _ (below_const _ _)); intros [|] ?; [|easy]; cbn [last_error]; rewrite norm_origin; nra|].
    eapply paths_step; [|apply below_const]. intros. apply hint_variance. }
  set (n := weight (S T) ^ 2). assert (0 <= n) by apply pow2_ge_0.
  apply (paths_step _ _ _ (fun h => error_variation weight h + n * (‖last_error h‖ ^ 2 + sigma ^ 2))).
  - intros h <-. apply (below_affine2 (error_variation weight h + n * ‖last_error h‖ ^ 2) n n (error_centred h (-2 ⊙ last_error h)) (variance h)); try lra.
    intros z. change (error_variation weight (z :: h)) with (error_variation weight h + ‖weight (next h) ⊙ (oracle_error h z ⊖ last_error h)‖ ^ 2).
    unfold n, next. bilinear. lra.
  - apply (below_affine2 (n * sigma ^ 2) 1 n IH Last); intros; cbn [sum]; fold n; lra.
Qed.
End Variation.

Lemma variation_nonneg e weight h : 0 <= error_variation e weight h.
Proof. apply total_nonneg. intros. sign. Qed.

(* With weights t, a noise sum of two variances a round costs a multiple of sigma / sqrt T. *)
Lemma expected_linear_weights c k T (f N : list Z -> R) : (1 <= T)%nat -> 0 <= k -> (forall h, 0 <= N h) ->
  below (paths P T) N (2 * sigma ^ 2 * sum (fun t => INR t ^ 2) T) ->
  (forall omega, f (upto omega T) <= (c + k * sqrt (N (upto omega T)) + total (luck INR) (upto omega T)) / (INR T * (INR T + 1) / 2)) ->
  expected P T f (c / (INR T * (INR T + 1) / 2) + 2 * sqrt 2 * k * sigma / sqrt (3 * INR T)).
Proof.
  intros One%le_INR Hk Pos Mean Path. simpl in One. set (root := sqrt 2 * sigma * INR T * (INR T + 1) / sqrt (3 * INR T)).
  replace (_ + _) with ((c + k * sqrt (root ^ 2)) / (INR T * (INR T + 1) / 2)) by (unfold root; rewrite sqrt_pow2 by sign; field; sign).
  apply (expected_gap INR T _ c k f N); auto; [sign|]. apply (below_relax _ Mean).
  apply Rle_trans with (2 * sigma ^ 2 * (INR T * (INR T + 1) ^ 2 / 3)).
  - apply Rmult_le_compat_l; [sign|]. clear. induction T; cbn [sum]; [simpl; lra|]. rewrite S_INR. pose proof (pos_INR T). nra.
  - right. unfold root, Rdiv. rewrite !Rpow_mult_distr, pow_inv, !sqrt_sq by lra. field. lra.
Qed.

Section Optimistic.
Hypothesis Hx : forall omega, averages INR (along w omega) (along y omega).
Hypothesis Hw : forall omega,
  optimistic_adagrad W D (fun t => INR t ⊙ answers omega t) (fun t => INR t ⊙ lagged (answers omega) t) (along w omega).

Lemma variation_total omega T : variation (fun t => answers omega t ⊖ grad (along y omega t)) T = error_variation oracle_error INR (upto omega T).
Proof. unfold error_variation. rewrite total_upto. apply sum_ext. intros [|[|t]] Ht; [lia|now rewrite next_upto..]. Qed.

Lemma expected_optimistic c T : (1 <= T)%nat ->
  (forall omega, F (along y omega T) - F u
    <= (c + sqrt 2 * D * sqrt (error_variation oracle_error INR (upto omega T)) + total (luck INR) (upto omega T)) / (INR T * (INR T + 1) / 2)) ->
  expected P T (fun h => F (y (tl h)) - F u) (c / (INR T * (INR T + 1) / 2) + 4 * sigma * D / sqrt (3 * INR T)).
Proof.
  intros HT Path. replace (4 * sigma * D) with (2 * sqrt 2 * (sqrt 2 * D) * sigma)
    by (transitivity (2 * sqrt 2 ^ 2 * sigma * D); [|rewrite sqrt_sq]; lra).
  apply (expected_linear_weights c _ T _ (error_variation oracle_error INR)); [easy|sign|apply variation_nonneg|now apply expected_variation|].
  destruct T; [lia|exact Path].
Qed.

Theorem optimistic_expected T : convex_on W F grad -> lipschitz_on W grad L -> 0 <= L -> (1 <= T)%nat ->
  expected P T (fun h => F (y (tl h)) - F u) (optimistic_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T)).
Proof.
  intros HF Lip L0 HT. apply expected_optimistic; [easy|]. intros omega.
  eapply Rle_trans; [now apply (optimistic_conversion W D F grad L _ _ _ u HW HD D0 Hu (Hx omega) (Hw omega))|].
  rewrite luck_total, variation_total, sqrt_0. unfold optimistic_bound, along. cbn [pred upto]. lra.
Qed.

Theorem optimistic_fast_expected T : globally_smooth F grad L -> (1 <= T)%nat ->
  expected P T (fun h => F (y (tl h)) - F u) (optimistic_fast_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T)).
Proof.
  intros HF HT. apply expected_optimistic; [easy|]. intros omega.
  eapply Rle_trans; [now apply (optimistic_is_accelerated W D F grad L _ _ _ u HW HD D0 Hu (Hx omega) (Hw omega))|].
  rewrite luck_total, variation_total, sqrt_0. unfold optimistic_fast_bound, along. cbn [pred upto]. lra.
Qed.
End Optimistic.

Hypotheses (HF : convex_on W F grad) (Lip : lipschitz_on W grad L) (L0 : 0 < L).

(* Each outcome also answers the second query, which is known before the round. That answer may be biased. *)
Theorem look_ahead_expected (second : H -> Z -> H) T : let probe h := y h ⊕ INR (S (next h)) / sum INR (S (next h)) ⊙ (w h ⊖ y h) in
  (forall h, below (P h) (fun z => ‖second (probe h) z ⊖ grad (probe h)‖ ^ 2) (sigma ^ 2)) ->
  (forall omega, averages INR (along w omega) (along y omega) /\ optimistic_adagrad W D (fun t => INR t ⊙ answers omega t)
    (fun t => INR t ⊙ lagged (fun i => second (along probe omega i) (omega i)) t) (along w omega)) -> (1 <= T)%nat ->
  expected P T (fun h => F (y (tl h)) - F u) (look_ahead_bound (INR T) L D (‖grad (w [])‖) 0 0 + 6 * sigma * D / sqrt (3 * INR T)).
Proof.
  intros probe Spread Run HT. set (e h z := second (probe h) z ⊖ grad (probe h)).
  replace (6 * sigma * D) with (2 * sqrt 2 * (3 / sqrt 2 * D) * sigma) by (field; sign).
  apply (expected_linear_weights _ _ T _ (error_variation e INR)); [easy|sign|apply variation_nonneg|now apply expected_variation|].
  intros omega. destruct (Run omega) as [Hx Hw]. replace (y (tl _)) with (along y omega T) by now destruct T.
  eapply Rle_trans; [apply (look_ahead W D F grad L _ _ _ _ u HW HD D0 Hu HF Lip L0 Hx Hw T HT)|].
  rewrite luck_total, sqrt_0. replace (squares _ T) with (error_variation e INR (upto omega T)).
  - unfold look_ahead_bound, along. cbn [pred upto]. lra.
  - unfold error_variation. rewrite total_upto. apply sum_ext. intros [|[|t]] Ht; [lia|now rewrite next_upto|].
    rewrite next_upto. cbn [pred upto hint_noise lagged]. unfold e, ahead, along, probe. cbn [pred]. now rewrite next_upto.
Qed.

Theorem hinted_batch_expected T : (forall h, y h = w h) -> (forall omega, averages (fun _ => 1) (along w omega) (along x omega) /\
    optimistic_adagrad W D (answers omega) (lagged (answers omega)) (along w omega)) -> (1 <= T)%nat ->
  expected P T (fun h => F (x (tl h)) - F u) (hinted_batch_bound (INR T) L D (‖grad (w [])‖) 0 0 + 3 * sigma * D / sqrt (INR T)).
Proof.
  intros Hy Run HT. pose proof (lt_0_INR _ HT). set (c := (3 / sqrt 2 + sqrt 6) * L * D ^ 2 + 3 / sqrt 2 * D * ‖grad (w [])‖).
  replace (_ + _) with ((c + 3 / sqrt 2 * D * sqrt (2 * sigma ^ 2 * sum (fun _ => 1 ^ 2) T)) / INR T).
  2:{ rewrite sum_const, pow1, Rmult_1_r, !sqrt_mult, sqrt_pow2 by sign. unfold hinted_batch_bound, c. rewrite sqrt_0.
      rewrite <- (sqrt_sq (INR T)) at 2 3 by lra. field. sign. }
  apply (expected_gap (fun _ => 1) T _ c _ _ (error_variation oracle_error (fun _ => 1)));
    [easy|sign|apply variation_nonneg|now apply (expected_variation _ variance (fun _ => 1))|].
  intros omega. destruct (Run omega) as [Hx Hw]. replace (x (tl _)) with (along x omega T) by now destruct T.
  eapply Rle_trans; [apply (hinted_batch W D F grad L _ _ _ u HW HD D0 Hu HF Lip L0 Hx Hw T HT)|].
  replace (noise_term _ _ _ _ _ _ _) with (total (luck (fun _ => 1)) (upto omega T))
    by (rewrite <- luck_total; unfold noise_term, along; f_equal; apply sum_ext; intros; now rewrite Hy).
  replace (squares _ T) with (error_variation oracle_error (fun _ => 1) (upto omega T)).
  - unfold hinted_batch_bound, c, along. cbn [pred upto]. lra.
  - unfold error_variation. rewrite total_upto. apply sum_ext. intros [|[|t]] Ht; [lia|..];
      rewrite scale_1; unfold oracle_error, answers, along; cbn [pred upto lagged]; now rewrite !Hy.
Qed.
End Hints.
End Oracle.
